"""What MLflow runs for a registered variant. Stored models import it, so it must not move."""
