"""What the provider and the hooks are made of. It holds no rule about memory: the server decides."""
