inputs:
  admin_user:
    type: string
    description: The account that cloud-init creates on both machines.
    default: ops
    constraints:
      - pattern: '[a-z][a-z0-9_-]*$'
  bastion_ip:
    type: string
    description: The public address of the bastion.
    default: 203.0.113.10
  server_ip:
    type: string
    description: The private address of the server.
    default: 10.0.2.10
