package slack

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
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
