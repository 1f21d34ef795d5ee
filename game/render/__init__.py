"""Paints nodes. Every picture is drawn by code."""
