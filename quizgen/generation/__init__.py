"""From entries and a seed to frozen exercises and sheets."""
