package health

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
)

type link struct{ up bool }

func (l *link) Ready() bool        { return l.up }
func (l *link) Reconnects() uint64 { return 3 }

func TestRoutes(t *testing.T) {
	database, slack := errors.New("password=secret"), &link{}
	m := New(func(context.Context) error { return database }, func() int { return 7 })
	m.Watch("slack", slack)
	m.Observe("slack", dispatch.Answered, time.Second)
	m.Observe("slack", dispatch.Failed, time.Second)
	get := func(path string, status int, lines ...string) {
		t.Helper()
		w := httptest.NewRecorder()
		m.Handler().ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		for _, line := range lines {
			if body := w.Body.String(); w.Code != status || !strings.Contains(body, line+"\n") || strings.Contains(body, "secret") {
				t.Errorf("%s: want %d with %q, got %d:\n%s", path, status, line, w.Code, body)
			}
		}
	}
	get("/healthz", 200, "ok")
	get("/readyz", 503, "database: not taking writes", "slack: not connected")
	database = nil
	get("/readyz", 503, "slack: not connected")
	slack.up = true
	get("/readyz", 200, "ready")
	get("/metrics", 200, "bombgrid_queue_length 7", `bombgrid_reconnects_total{platform="slack"} 3`, `bombgrid_connected{platform="slack"} 1`,
		`bombgrid_errors_total{platform="slack"} 1`, `bombgrid_requests_total{outcome="answered",platform="slack"} 1`,
		`bombgrid_request_duration_seconds_sum{platform="slack"} 1`)
}
