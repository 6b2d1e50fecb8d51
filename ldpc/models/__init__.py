"""Finding, loading and running the models: language models, the NLI model and the embedder."""
