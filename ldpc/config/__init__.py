"""The settings, from `ldpc.toml`, the environment and flags."""
