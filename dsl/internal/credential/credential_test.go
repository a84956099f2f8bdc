package credential

import "testing"

func TestIsName(t *testing.T) {
	for name, want := range map[string]bool{
		"db_password": true, "AWS_SECRET_ACCESS_KEY": true, "apiToken": true, "rootpassword": true, "client.secret": true,
		"password_length": false, "secret_name": false, "key": false, "public_key": false, "": false,
	} {
		if got := IsName(name); got != want {
			t.Errorf("IsName(%q) = %v", name, got)
		}
	}
}
