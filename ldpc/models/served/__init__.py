"""Language models that run elsewhere: on a server of the user's, or at a hosted provider."""
