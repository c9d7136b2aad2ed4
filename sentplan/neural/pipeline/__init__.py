"""From meanings and texts to tokens, and from tokens back to text. None of it needs PyTorch."""
