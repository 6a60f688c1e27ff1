"""The convolutional networks of Abuhamad et al. (2019)."""
