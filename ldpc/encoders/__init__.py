"""The small models that read a text whole: sentence embeddings and NLI."""
