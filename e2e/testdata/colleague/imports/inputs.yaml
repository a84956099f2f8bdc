inputs:
  vpc_cidr: { type: string, default: "10.0.0.0/16" }
  instance_type:
    type: string
    default: 't3.small'   # t3.micro runs out of memory
