"""The values that every part passes around, and the logic over them. No model is imported."""
