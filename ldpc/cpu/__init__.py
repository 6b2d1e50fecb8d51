"""What every model shares on a CPU: 8-bit weights on ONNX Runtime, prepared once."""
