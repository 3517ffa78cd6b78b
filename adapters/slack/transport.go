package slack

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
)

var errForeignHost = errors.New("the address is not one of Slack's")

// homeTransport keeps tokens at home. The library puts them in bodies as well as
// headers, and follows addresses that come in payloads and redirects.
type homeTransport struct {
	*http.Transport
	api *url.URL
}

func newHTTPClient(api *url.URL) *http.Client {
	base := &http.Transport{Proxy: http.ProxyFromEnvironment}
	if standard, ok := http.DefaultTransport.(*http.Transport); ok {
		base = standard.Clone()
	}
	base.MaxIdleConnsPerHost = 32
	return &http.Client{Transport: homeTransport{base, api}}
}

func (t homeTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	if t.isHome(req.URL) {
		return t.Transport.RoundTrip(req)
	}
	// Slack may redirect a download to a content network, which needs no token.
	if req.Response != nil && req.Method == http.MethodGet && req.URL.Scheme == "https" {
		req = req.Clone(req.Context())
		req.Header.Del("Authorization")
		return t.Transport.RoundTrip(req)
	}
	if req.Body != nil {
		req.Body.Close()
	}
	return nil, errForeignHost
}

func (t homeTransport) isHome(u *url.URL) bool {
	if u.Scheme == t.api.Scheme && strings.EqualFold(u.Host, t.api.Host) {
		return true
	}
	host := "." + strings.ToLower(u.Hostname())
	return u.Scheme == "https" && (strings.HasSuffix(host, ".slack.com") || strings.HasSuffix(host, ".slack-gov.com"))
}

// recorder keeps the body of its last answer, for what the library does not pass on.
type recorder struct {
	client http.Client
	body   []byte
}

func (r *recorder) Do(req *http.Request) (*http.Response, error) {
	response, err := r.client.Do(req)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if r.body, err = io.ReadAll(response.Body); err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(r.body))
	return response, nil
}

// connector spaces out connections that come to nothing. The library backs off when it
// cannot connect, but not when Slack accepts a socket and closes it at once.
type connector struct {
	recorder
	delays *backoff.ExponentialBackOff
	opened time.Time
	useful atomic.Bool // an envelope has come since then
	// switchedOff tells that Slack gave the last address with a warning that no event will come.
	switchedOff atomic.Bool
}

const socketModeOff = "Socket Mode is off, so the bot hears nothing: turn it on under Socket Mode at https://api.slack.com/apps"

func (a *Adapter) newConnector() *connector {
	g := &connector{recorder: recorder{client: *a.http}, delays: pace.Retry{First: a.timing.retry}.Pauses()}
	g.client.Timeout = a.timing.request
	return g
}

func (g *connector) Do(req *http.Request) (*http.Response, error) {
	if g.useful.Swap(false) || time.Since(g.opened) > time.Minute {
		g.delays.Reset()
	} else if err := pace.Sleep(req.Context(), g.delays.NextBackOff()-time.Since(g.opened)); err != nil {
		return nil, err
	}
	g.opened = time.Now()
	response, err := g.recorder.Do(req)
	g.switchedOff.Store(bytes.Contains(g.body, []byte("Socket Mode is not turned on"))) // the library drops this warning
	return response, err
}
