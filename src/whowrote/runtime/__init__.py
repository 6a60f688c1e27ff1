"""What every other package stands on: errors, progress, threads, kernels, safe writing."""
