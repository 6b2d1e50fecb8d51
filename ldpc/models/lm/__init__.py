"""Language models: what a model's name means, and the engines that run it."""
