package fakeslack

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

const maxAckBytes = 20 << 10

type socket struct {
	conn   *websocket.Conn
	queue  [][]byte // frames to write, guarded by the server's lock
	wake   chan struct{}
	silent bool
}

type envelope struct {
	kind    string
	payload Object
	socket  *socket
	timer   *time.Timer
	ack     Object
	view    Surface // what the ack turned a form into
	done    bool
}

// WaitConnected waits until at least n sockets take envelopes.
func (s *Server) WaitConnected(n int) {
	s.t.Helper()
	s.await("a connection", func() bool { return len(s.sockets) >= n })
}

// WaitAcked waits until every envelope is acknowledged, or has missed its deadline.
func (s *Server) WaitAcked() {
	s.t.Helper()
	s.await("the acks", func() bool { return len(s.unacked) == 0 })
}

// Drop cuts every socket without a goodbye. Acks that are still due are forgiven.
func (s *Server) Drop() {
	s.retire(func(k *socket) { _ = k.conn.Close() })
}

// Disconnect asks the bot to connect afresh, for a reason such as "refresh_requested".
func (s *Server) Disconnect(reason string) {
	s.retire(func(k *socket) { k.write(Object{"type": "disconnect", "reason": reason}) })
}

// Silence leaves every socket open, but sends nothing more on it, not even a ping.
func (s *Server) Silence() {
	s.retire(func(k *socket) { k.silent = true })
}

func (s *Server) retire(how func(*socket)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, k := range slices.Clone(s.sockets) {
		how(k)
		s.forget(k)
	}
}

func (s *Server) forget(k *socket) {
	s.sockets = slices.DeleteFunc(s.sockets, func(other *socket) bool { return other == k })
	for id, e := range s.unacked {
		if e.socket == k {
			s.settle(id)
		}
	}
}

// Send delivers any envelope, such as one of the kind "events_api". Sockets take turns.
func (s *Server) Send(kind string, payload Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.act(kind, payload)
}

// Redeliver sends what a person last did once more, to every socket.
func (s *Server) Redeliver() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, k := range s.sockets {
		s.send(k, s.last.kind, s.last.payload)
	}
}

// act sends something that a person did.
func (s *Server) act(kind string, payload Object) *envelope {
	if len(s.sockets) == 0 {
		s.t.Errorf("no socket is open for an envelope of the kind %s: call WaitConnected first", kind)
		return &envelope{done: true}
	}
	s.sockets = append(s.sockets[1:], s.sockets[0])
	s.last = s.send(s.sockets[0], kind, payload)
	return s.last
}

// event sends something that the bot caused.
func (s *Server) event(event Object) {
	if len(s.sockets) > 0 {
		s.send(s.sockets[0], "events_api", s.callback(event))
	}
}

func (s *Server) callback(event Object) Object {
	return Object{"type": "event_callback", "team_id": Team, "event_id": s.newID("Ev"), "event": event}
}

func (e *envelope) takesPayload() bool {
	return e.kind == "slash_commands" || e.payload["type"] == "view_submission"
}

func (s *Server) send(k *socket, kind string, payload Object) *envelope {
	id, e := s.newID("E"), &envelope{kind: kind, payload: payload, socket: k}
	e.timer = time.AfterFunc(deadline, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if !e.done {
			_ = s.broken("no_ack", kind)
			s.settle(id)
		}
	})
	s.unacked[id] = e
	k.write(Object{"envelope_id": id, "type": kind, "payload": payload, "accepts_response_payload": e.takesPayload()})
	return e
}

func (s *Server) settle(id string) {
	e := s.unacked[id]
	e.done = true
	e.timer.Stop()
	delete(s.unacked, id)
	s.announce()
}

func (k *socket) write(frame Object) {
	data, err := json.Marshal(frame)
	if err != nil {
		panic(err)
	}
	k.queue = append(k.queue, data)
	select {
	case k.wake <- struct{}{}:
	default:
	}
}

func (s *Server) link(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	_, err := s.spend(r.FormValue("ticket"), time.Minute, 1)
	s.mu.Unlock()
	if err != nil {
		http.Error(w, err.Error(), http.StatusForbidden)
		return
	}
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	k, ended := &socket{conn: conn, wake: make(chan struct{}, 1)}, make(chan struct{})
	s.mu.Lock()
	k.write(Object{"type": "hello"})
	s.sockets = append(s.sockets, k)
	s.announce()
	s.mu.Unlock()

	go s.pump(k, ended)
	for err == nil {
		var frame []byte
		_, frame, err = conn.ReadMessage()
		s.mu.Lock()
		if err == nil {
			s.takeAck(frame)
		} else {
			s.forget(k)
		}
		s.mu.Unlock()
	}
	close(ended)
}

// pump writes frames and pings. A write that fails shows as a failed read, so errors are left to that.
func (s *Server) pump(k *socket, ended <-chan struct{}) {
	defer func() { _ = k.conn.Close() }()
	pings := time.NewTicker(cmp.Or(s.options.Ping, 5*time.Second))
	defer pings.Stop()
	for {
		due := false
		select {
		case <-k.wake:
		case <-pings.C:
			due = true
		case <-ended:
			return
		case <-s.closed:
			return
		}
		s.mu.Lock()
		frames, silent := k.queue, k.silent
		k.queue = nil
		s.mu.Unlock()
		for _, frame := range frames {
			_ = k.conn.WriteMessage(websocket.TextMessage, frame)
		}
		if due && !silent {
			_ = k.conn.WriteMessage(websocket.PingMessage, nil)
		}
	}
}

func (s *Server) takeAck(frame []byte) {
	var ack struct {
		ID      string `json:"envelope_id"`
		Payload Object `json:"payload"`
	}
	if json.Unmarshal(frame, &ack) != nil || len(frame) >= maxAckBytes {
		_ = s.broken("bad_ack", "it is not JSON, or has 20 KiB or more")
		return
	}
	e := s.unacked[ack.ID]
	if e == nil {
		return
	}
	defer s.settle(ack.ID)
	e.ack = ack.Payload
	modal := text(object(e.payload["view"])["id"])
	call := Call{Method: "ack", At: time.Now(), Surface: Surface{Raw: ack.Payload}}
	var err error
	switch {
	case ack.Payload == nil && e.payload["type"] == "view_submission":
		delete(s.surfaces, modal)
		return
	case ack.Payload == nil:
		return
	case !e.takesPayload():
		err = s.broken("bad_ack", "this envelope takes no payload")
	case ack.Payload["response_action"] == "update":
		_, err = s.showView(&call, modal, text(object(e.payload["user"])["id"]), object(ack.Payload["view"]))
		e.view = call.Surface
	}
	for field := range object(ack.Payload["errors"]) {
		if object(object(object(e.payload["view"])["state"])["values"])[field] == nil {
			err = s.broken("bad_ack", "an error for the unknown field", field)
		}
	}
	if err != nil {
		call.Error = err.Error()
	}
	s.record(call)
}
