"""The rules, as pure functions over frozen values. Seats count from 0 here, from 1 in records."""
