"""A copy of this file is stored with each registered variant, and may meet any later LDPC."""

from mlflow.models import set_model

from ldpc.tracking.model import VariantModel

set_model(VariantModel())
