"""Each registered variant stores a copy of this file, which must work with any later LDPC."""

from mlflow.models import set_model

from ldpc.tracking.model import VariantModel

set_model(VariantModel())
