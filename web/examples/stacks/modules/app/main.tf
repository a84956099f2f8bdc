variable "name" {
  type = string
}

variable "replicas" {
  type = number
}

variable "db_host" {
  type = string
}

# terraform_data stands in for real servers, so applying needs no cloud account.
resource "terraform_data" "server" {
  count            = var.replicas
  input            = "${var.name}-${count.index + 1}"
  triggers_replace = var.db_host
}

output "servers" {
  value = terraform_data.server[*].output
}
