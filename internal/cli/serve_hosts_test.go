package cli

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestServeAnswersOnlyToLoopbackNames(t *testing.T) {
	handler := onlyLoopbackHosts(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	for host, want := range map[string]int{
		"127.0.0.1:8080": 200, "localhost:8080": 200, "localhost": 200, "[::1]:8080": 200,
		"example.com:8080": 403, "localhost.example.com": 403, "": 403,
	} {
		request, response := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Host = host
		if handler.ServeHTTP(response, request); response.Code != want {
			t.Errorf("Host %q: got %d, want %d", host, response.Code, want)
		}
	}
}
