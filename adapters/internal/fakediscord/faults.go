package fakediscord

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Fault spoils the next requests that match it.
type Fault struct {
	// Route is a part of the route or of the method and path, such as "POST /channels", "/callback" or "/attachments".
	Route       string
	OnlyUploads bool // it matches only requests with files
	Times       int  // 1 by default

	Status     int
	Code       int           // Discord's own error code
	Errors     Object        // the tree of reasons that comes with code 50035
	RetryAfter time.Duration // for a 429; coming back sooner is a violation
	Global     bool          // the 429 holds for every route
	Page       bool          // the body is a web page, as from a proxy
	Location   string        // for a redirect
	Hang       bool          // no answer comes
	Applied    bool          // the request takes effect all the same
}

// Fail adds a fault. Earlier ones match first.
func (s *Server) Fail(f Fault) {
	defer s.lock()()
	f.Times = cmp.Or(f.Times, 1)
	s.faults = append(s.faults, &f)
}

// RevokeToken refuses the bot's token from now on, but leaves its sockets open.
func (s *Server) RevokeToken() {
	defer s.lock()()
	s.revoked = true
}

func (s *Server) faultFor(r *request) *Fault {
	for _, f := range s.faults {
		matches := strings.Contains(r.route, f.Route) || strings.Contains(r.Method+" "+r.URL.Path, f.Route)
		if f.Times > 0 && matches && (!f.OnlyUploads || len(r.files) > 0) {
			f.Times--
			return f
		}
	}
	return nil
}

const everyRoute = ""

// window counts the requests of one rate limit.
type window struct {
	ends time.Time
	left int
}

// bucket names the request's own rate limit.
func (r *request) bucket() string {
	return r.route + " " + r.PathValue("channel") + r.PathValue("token")
}

// inject makes the fault's answer, and starts the wait that a 429 asks for.
func (s *Server) inject(f *Fault, r *request) answer {
	body := Object{"message": "injected fault", "code": f.Code, "errors": f.Errors}
	if f.Status == http.StatusTooManyRequests {
		key := r.bucket()
		if f.Global {
			key = everyRoute
		}
		s.windows[key] = &window{ends: time.Now().Add(f.RetryAfter)}
		body["retry_after"], body["global"] = f.RetryAfter.Seconds(), f.Global
		r.reply.Set("Retry-After", fmt.Sprint(f.RetryAfter.Seconds()))
	}
	if i := s.interactions[r.PathValue("token")]; i != nil {
		i.doubted = true
	}
	if f.Location != "" {
		r.reply.Set("Location", f.Location)
	}
	switch {
	case f.Hang:
		return answer{}
	case f.Page:
		r.reply.Set("Content-Type", "text/html")
		return answer{f.Status, []byte("<html>Sign in</html>")}
	}
	return answer{f.Status, body}
}

// limit counts the request, and returns how long it should have waited.
func (s *Server) limit(r *request) time.Duration {
	if r.PathValue("token") == "" { // interactions are exempt from the overall limit
		if _, wait := s.count(everyRoute, s.options.RateLimits, 50, time.Second); wait > 0 {
			return wait
		}
	}
	w, wait := s.count(r.bucket(), s.options.RateLimits && r.PathValue("channel") != "", 5, s.options.Window)
	if w != nil {
		r.reply.Set("X-RateLimit-Remaining", strconv.Itoa(w.left))
		r.reply.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", (time.Until(w.ends)+time.Millisecond).Seconds()))
	}
	return wait
}

func (s *Server) count(key string, enforced bool, most int, period time.Duration) (w *window, wait time.Duration) {
	if w = s.windows[key]; w == nil || time.Until(w.ends) <= 0 {
		if delete(s.windows, key); !enforced {
			return nil, 0
		}
		w = &window{ends: time.Now().Add(period), left: most}
		s.windows[key] = w
	}
	if w.left == 0 {
		return w, time.Until(w.ends)
	}
	w.left--
	return w, 0
}
