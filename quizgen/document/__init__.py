"""What a page holds, whatever its format: the model, and the layouts that fill it."""
