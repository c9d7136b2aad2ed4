"""The experiments on the neural backends: `python -m benchmarks.neural --help`."""
