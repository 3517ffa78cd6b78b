package fakeslack

// homePrefix and a person's id make the id of their Home tab, of which each has one.
const homePrefix = "VHOME"

// Join adds a person, or BotUser, to a public channel. Only an app with the scope channels:read gets the event.
func (s *Server) Join(user, channel string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.event(Object{"type": "message", "subtype": "channel_join", "channel": channel, "user": user, "ts": s.newTS(),
		"text": "<@" + user + "> has joined the channel"})
	if s.granted("channels:read") {
		s.act("events_api", s.callback(Object{"type": "member_joined_channel", "user": user, "channel": channel, "channel_type": "C", "team": Team}))
	}
}

// OpenTab opens the app's tab "home" or "messages". A press in the Home tab has no channel and no response URL.
func (s *Server) OpenTab(user, tab string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.people[user] = true
	s.act("events_api", s.callback(Object{"type": "app_home_opened", "user": user, "channel": DM(user), "tab": tab, "event_ts": s.newTS()}))
}
