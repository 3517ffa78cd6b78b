package fakediscord

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	intentGuilds         = 1 << 0
	intentGuildMessages  = 1 << 9
	intentDirectMessages = 1 << 12
	intentContent        = 1 << 15
	intentsOfPeople      = 1<<1 | 1<<8 // privileged, and never granted here
)

// The gateway's operations.
const (
	opDispatch  = 0
	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
	opReconnect = 7
	opInvalid   = 9
	opHello     = 10
	opAck       = 11
)

// Handshake is an identify or a resume.
type Handshake struct {
	Resume      bool
	AtResumeURL bool // it came to the address that READY named
	Intents     int
	Shard       [2]int
	At          time.Time
}

type socket struct {
	conn        *websocket.Conn
	muted       bool
	atResumeURL bool
}

// session keeps its events while it has no socket, for a resume.
type session struct {
	socket   *socket
	intents  int
	shard    [2]int
	sequence int
	events   []Object
}

// WaitReady waits until the gateway has accepted n identifies and resumes in all.
func (s *Server) WaitReady(n int) {
	s.tb.Helper()
	s.await("connection number "+strconv.Itoa(n), func() bool { return s.greeted >= n })
}

// Handshakes waits for at least n identifies and resumes, accepted or not, and returns all.
func (s *Server) Handshakes(n int) (list []Handshake) {
	s.tb.Helper()
	s.await("handshake number "+strconv.Itoa(n), func() bool { list = slices.Clone(s.handshakes); return len(list) >= n })
	return list
}

// Drop cuts every socket without a close frame. The sessions can be resumed.
func (s *Server) Drop() {
	s.hangUp(func(k *socket) { _ = k.conn.Close() }, true)
}

// Reconnect asks for a new connection.
func (s *Server) Reconnect() {
	s.hangUp(func(k *socket) { k.send(Object{"op": opReconnect}) }, true)
}

// Invalidate declares every session invalid.
func (s *Server) Invalidate(resumable bool) {
	s.hangUp(func(k *socket) { k.send(Object{"op": opInvalid, "d": resumable}) }, resumable)
}

// Mute leaves the present sockets open, but sends nothing more on them.
func (s *Server) Mute() {
	s.hangUp(func(k *socket) { k.muted = true }, true)
}

// CloseWith closes every socket with a code. Only 4000 leaves its session fit to resume.
func (s *Server) CloseWith(code int) {
	s.hangUp(func(k *socket) { k.closeWith(code) }, code == 4000)
}

// InvalidSession makes RefuseIdentify answer with op 9, and leave the socket open.
const InvalidSession = opInvalid

// RefuseIdentify answers each identify from now on with a close code or InvalidSession. Zero ends that.
func (s *Server) RefuseIdentify(code int) {
	defer s.lock()()
	s.refuseWith = code
}

// ReconnectInPlaceOfHello greets the next socket with op 7.
func (s *Server) ReconnectInPlaceOfHello() {
	defer s.lock()()
	s.rudeHello = true
}

// SetContentIntent turns the portal's switch.
func (s *Server) SetContentIntent(on bool) {
	defer s.lock()()
	s.options.NoContentIntent = !on
}

func (s *Server) hangUp(how func(*socket), resumable bool) {
	defer s.lock()()
	for k := range s.sockets {
		how(k)
		s.detach(k, resumable)
	}
}

func (s *Server) detach(k *socket, resumable bool) {
	for id, attached := range s.sessions {
		if attached.socket == k {
			if attached.socket = nil; !resumable {
				delete(s.sessions, id)
			}
		}
	}
}

// send ignores errors: the read loop meets the same ones.
func (k *socket) send(packet Object) {
	if k != nil && !k.muted {
		_ = k.conn.SetWriteDeadline(time.Now().Add(patience))
		_ = k.conn.WriteJSON(packet)
	}
}

func (k *socket) closeWith(code int) {
	_ = k.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(patience))
}

type packet struct {
	Op   int
	Data json.RawMessage `json:"d"`
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close() }()
	k := &socket{conn: conn, atResumeURL: r.URL.Path == "/resume"}
	s.greet(k, r.URL.Query().Get("v"))
	for err == nil {
		var p packet
		if err = conn.ReadJSON(&p); err == nil {
			s.hear(k, p)
		}
	}
	defer s.lock()()
	delete(s.sockets, k)
	s.detach(k, !websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
}

func (s *Server) greet(k *socket, version string) {
	defer s.lock()()
	s.sockets[k] = true
	if version != "10" {
		s.violate("gateway version %q", version)
	}
	if s.rudeHello {
		s.rudeHello = false
		k.send(Object{"op": opReconnect})
		return
	}
	k.send(Object{"op": opHello, "d": Object{"heartbeat_interval": s.options.Heartbeat.Milliseconds()}})
}

func (s *Server) hear(k *socket, p packet) {
	defer s.lock()()
	if p.Op == opHeartbeat {
		k.send(Object{"op": opAck})
		return
	}
	var d struct {
		Token   string
		Intents int
		Shard   [2]int
		Session string `json:"session_id"`
		Seq     int
	}
	if err := json.Unmarshal(p.Data, &d); err != nil || p.Op != opIdentify && p.Op != opResume {
		s.violate("unexpected gateway packet with op %d", p.Op)
		return
	}
	s.handshakes = append(s.handshakes, Handshake{Resume: p.Op == opResume, AtResumeURL: k.atResumeURL, Intents: d.Intents, Shard: d.Shard, At: time.Now()})
	old, tooSoon := s.sessions[d.Session], p.Op == opIdentify && !s.countIdentify(d.Shard[0])
	switch {
	case s.revoked || strings.TrimPrefix(d.Token, "Bot ") != Token:
		k.closeWith(4004)
	case p.Op == opResume && old != nil:
		old.socket = k
		for _, event := range old.events[min(d.Seq, len(old.events)):] {
			k.send(event)
		}
		s.deliver(old, "RESUMED", Object{})
		s.greeted++
	case p.Op == opResume || tooSoon || s.refuseWith == InvalidSession:
		k.send(Object{"op": opInvalid, "d": false})
	case s.refuseWith != 0:
		k.closeWith(s.refuseWith)
	case d.Intents&intentsOfPeople != 0 || d.Intents&intentContent != 0 && s.options.NoContentIntent:
		k.closeWith(4014)
	default:
		id, fresh := s.newID(), &session{socket: k, intents: d.Intents, shard: d.Shard}
		s.sessions[id] = fresh
		s.ready(fresh, Object{
			"v": 10, "session_id": id, "user": From{User: AppID}.user(), "application": Object{"id": AppID},
			"resume_gateway_url": cmp.Or(s.options.ResumeURL, s.socketURL("/resume")),
		})
		s.greeted++
	}
}

const dailyIdentifies = 1000

// LimitIdentifies leaves so many of the day's identifies. One more resets the token.
func (s *Server) LimitIdentifies(left int, resetAfter time.Duration) {
	defer s.lock()()
	s.identifies = window{ends: time.Now().Add(resetAfter), left: left}
}

func (s *Server) today() *window {
	if time.Until(s.identifies.ends) <= 0 {
		s.identifies = window{ends: time.Now().Add(24 * time.Hour), left: dailyIdentifies}
	}
	return &s.identifies
}

// countIdentify tells whether the shard's bucket has rested for long enough.
func (s *Server) countIdentify(shard int) bool {
	day, bucket := s.today(), shard%s.options.Buckets
	if day.left--; day.left < 0 {
		s.revoked = true
		s.violate("too many identifies in a day")
	}
	if rested := time.Since(s.identified[bucket]); rested < s.options.IdentifyGap {
		s.violate("shard %d identifies %v after the last one in its bucket", shard, rested)
		return false
	}
	s.identified[bucket] = time.Now()
	return true
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

// serves applies Discord's formula for shards. Direct messages go to shard 0.
func (to *session) serves(guild string) bool {
	id, _ := strconv.ParseInt(guild, 10, 64)
	return int((id>>22)%int64(cmp.Or(to.shard[1], 1))) == to.shard[0]
}

func (s *Server) broadcast(guild, name string, event func(*session) Object) {
	for _, to := range s.sessions {
		if data := event(to); data != nil && to.serves(guild) {
			s.deliver(to, name, data)
		}
	}
}

func (s *Server) deliver(to *session, name string, data Object) {
	to.sequence++
	event := Object{"op": opDispatch, "t": name, "s": to.sequence, "d": data}
	if !s.options.Forget {
		to.events = append(to.events, event)
	}
	to.socket.send(event)
}
