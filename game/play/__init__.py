"""A round on the table, whoever looks at it, and the services that a feature may use."""
