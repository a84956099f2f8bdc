variable "name" {
  type = string
}

variable "cidr" {
  type = string
}

variable "zones" {
  type = list(string)
}

# terraform_data stands in for real resources, so applying needs no cloud account.
resource "terraform_data" "vpc" {
  input = "vpc-${var.name}"
}

resource "terraform_data" "subnet" {
  for_each = toset(var.zones)
  input    = cidrsubnet(var.cidr, 8, index(var.zones, each.key))
}

output "vpc_id" {
  value = terraform_data.vpc.output
}

output "subnets" {
  value = { for zone, subnet in terraform_data.subnet : zone => subnet.output }
}
