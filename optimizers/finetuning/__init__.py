"""Trains a LoRA adapter on the examples of one or more stages."""
