"""DecAF (Yu et al. 2023): linearise, retrieve, execute and combine; and handbooks and records."""
