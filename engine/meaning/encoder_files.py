"""Which pretrained model the encoder is."""

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.pretrained import ModelFile, Pretrained


class NoEncoder(SumLensError):
    """It is not here, and could not be fetched."""


VARIABLE = "SUMLENS_ENCODER"
NETWORK = ModelFile(
    "onnx/model_quantized.onnx", "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1", 22_972_370
)
TOKENIZER = ModelFile("tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0", 711_661)
ENCODER = Pretrained(
    name="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    files=(NETWORK, TOKENIZER),
    role="encoder",
    purpose="matches by meaning",
    variable=VARIABLE,
    option="--encoder",
    error=NoEncoder,
)
has_encoder = ENCODER.is_here
ensure_encoder = ENCODER.ensure
