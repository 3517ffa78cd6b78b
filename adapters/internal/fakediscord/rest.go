package fakediscord

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// request is one REST call on its way through the stand-in.
type request struct {
	*http.Request
	route string
	body  []byte
	files []File
	reply http.Header
	write Write
}

// answer with no status is never sent.
type answer struct {
	status int
	body   any // bytes, or anything to send as JSON
}

var noContent = answer{status: http.StatusNoContent}

func failure(status, code int, text string) answer {
	return answer{status, Object{"code": code, "message": text}}
}

// refuse is a failure that is the bot's own fault.
func (s *Server) refuse(r *request, status, code int, why any) answer {
	s.violate("%s: %v", r.route, why)
	return failure(status, code, fmt.Sprint(why))
}

func (s *Server) invalid(r *request, why any) answer {
	return s.refuse(r, http.StatusBadRequest, 50035, why)
}

func (s *Server) addRoutes(mux *http.ServeMux) {
	for route, handle := range map[string]func(*request) answer{
		"GET /gateway":                                      s.gatewayURL,
		"GET /gateway/bot":                                  s.gatewayURL,
		"GET /applications/@me":                             s.application,
		"PATCH /applications/@me":                           s.changeApplication,
		"GET /applications/{app}/commands":                  s.listCommands,
		"PUT /applications/{app}/commands":                  s.putCommands,
		"GET /guilds/{guild}":                               s.getGuild,
		"GET /channels/{channel}":                           s.channel,
		"GET /channels/{channel}/thread-members/{user}":     s.threadMember,
		"GET /guilds/{guild}/members/{user}":                s.member,
		"POST /channels/{channel}/messages":                 s.createMessage,
		"PATCH /channels/{channel}/messages/{message}":      s.changeMessage,
		"DELETE /channels/{channel}/messages/{message}":     s.changeMessage,
		"POST /interactions/{id}/{token}/callback":          s.callback,
		"POST /webhooks/{app}/{token}":                      s.webhook,
		"PATCH /webhooks/{app}/{token}/messages/@original":  s.webhook,
		"DELETE /webhooks/{app}/{token}/messages/@original": s.webhook,
	} {
		mux.HandleFunc(strings.Replace(route, " ", " /api/v10", 1), func(w http.ResponseWriter, raw *http.Request) {
			r := &request{Request: raw, route: route, reply: w.Header()}
			s.respond(w, r, s.serve(r, r.read(), handle))
		})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		defer s.lock()()
		s.violate("unknown route %s %s", r.Method, r.URL.Path)
		http.NotFound(w, r)
	})
}

func (r *request) read() (err error) {
	parts, notMultipart := r.MultipartReader()
	if notMultipart != nil {
		r.body, err = io.ReadAll(r.Body)
		return err
	}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF means that the body broke off
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			r.body = data
		} else {
			r.files = append(r.files, File{ID: strings.TrimSuffix(strings.TrimPrefix(part.FormName(), "files["), "]"), Name: part.FileName(), Data: data})
		}
	}
}

func (s *Server) serve(r *request, readErr error, handle func(*request) answer) (a answer) {
	defer s.lock()()
	if readErr != nil {
		return failure(http.StatusBadRequest, 0, "the request broke off")
	}
	r.write = Write{Route: r.route, At: time.Now(), Uploads: len(r.files)}
	if i := s.interactions[r.PathValue("token")]; i != nil {
		r.write.Interaction = i.id
	}
	if r.PathValue("channel")+r.PathValue("token") != "" {
		defer func() { r.write.Status = a.status; s.unread = append(s.unread, r.write) }()
	}
	public := r.PathValue("token") != "" || r.route == "GET /gateway"
	switch {
	case !public && (s.revoked || r.Header.Get("Authorization") != "Bot "+Token):
		return failure(http.StatusUnauthorized, 0, "401: Unauthorized")
	case !strings.HasPrefix(r.UserAgent(), "DiscordBot ("):
		return s.refuse(r, http.StatusForbidden, 0, "bad User-Agent")
	case len(r.body) > 0 && len(r.files) == 0 && r.Header.Get("Content-Type") != "application/json":
		return s.invalid(r, "bad Content-Type")
	}
	if s.visited[r.PathValue("channel")] {
		return s.refuse(r, http.StatusForbidden, 50001, "the bot is not in that place")
	}
	if wait := s.limit(r); wait > 0 {
		s.violate("%s: %v too soon for the rate limit", r.route, wait)
		return answer{http.StatusTooManyRequests, Object{"retry_after": wait.Seconds()}}
	}
	fault := s.faultFor(r)
	if fault == nil || fault.Applied {
		a = handle(r)
	}
	if fault != nil {
		return s.inject(fault, r)
	}
	return a
}

func (s *Server) respond(w http.ResponseWriter, r *request, a answer) {
	if a.status == 0 {
		select {
		case <-r.Context().Done():
		case <-s.closing:
		}
		return
	}
	data, isRaw := a.body.([]byte)
	if !isRaw && a.body != nil {
		w.Header().Set("Content-Type", "application/json")
		data, _ = json.Marshal(a.body) // only plain values get here
	}
	w.WriteHeader(a.status)
	_, _ = w.Write(data) // the bot may have stopped listening
}

func (s *Server) serveFile(w http.ResponseWriter, raw *http.Request) {
	r := &request{Request: raw, route: "GET /attachments/{id}/{name}", reply: w.Header()}
	s.respond(w, r, s.file(r))
}

func (s *Server) file(r *request) answer {
	defer s.lock()()
	if r.Header.Get("Authorization") != "" {
		s.violate("the token was sent to the file host")
	}
	if fault := s.faultFor(r); fault != nil {
		return s.inject(fault, r)
	}
	data, ok := s.blobs[r.PathValue("id")]
	if !ok || r.URL.Query().Get("hm") == "" {
		return answer{http.StatusNotFound, []byte("This content is no longer available.")}
	}
	r.reply.Set("Content-Type", "text/plain; charset=utf-8")
	return answer{http.StatusOK, data}
}

func (s *Server) gatewayURL(*request) answer {
	day := s.today()
	return answer{http.StatusOK, Object{
		"url": cmp.Or(s.options.GatewayURL, s.socketURL("/gateway")),
		"session_start_limit": Object{
			"total": dailyIdentifies, "remaining": day.left, "reset_after": time.Until(day.ends).Milliseconds() + 1, "max_concurrency": s.options.Buckets,
		},
	}}
}
