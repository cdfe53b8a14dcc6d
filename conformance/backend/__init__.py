"""What a backend is and claims: manifests, declared kernels, and how one is found."""
