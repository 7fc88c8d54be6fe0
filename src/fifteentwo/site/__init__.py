"""What a running site does, a folder a subject. It knows neither HTTP nor SQL."""
