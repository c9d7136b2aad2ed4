"""The networks. They read and write tokens, and know nothing of meanings or languages."""

from sentplan.extras import needs_extra

with needs_extra("neural"):
    import safetensors  # noqa: F401
    import torch  # noqa: F401
