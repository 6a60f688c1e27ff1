"""The default method: a large-margin linear model of n-gram presence in each of several views."""
