"""Running many cases: batches and benchmarks, and their records in MLflow."""
