"""Adapters to the systems that people already run. Each module imports only its own package."""
