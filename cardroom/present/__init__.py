"""Views turned into words and pictures, for Discord and the terminal alike."""
