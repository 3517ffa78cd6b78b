package fakediscord

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
)

// The integration types, as keys.
const (
	guildInstall = "0"
	userInstall  = "1"
)

// The application's flags.
const (
	flagContent     = 1 << 19
	flagCommands    = 1 << 23
	flagsChangeable = 1<<13 | 1<<15 | flagContent
)

type install struct {
	Params *installParams `json:"oauth2_install_params"`
}

type installParams struct {
	Scopes      []string
	Permissions json.Number
}

// MarshalJSON gives the permissions as a string, as Discord does.
func (p installParams) MarshalJSON() ([]byte, error) {
	return json.Marshal(Object{"scopes": p.Scopes, "permissions": p.Permissions.String()})
}

func installsOf(o Options) map[string]install {
	commandsOnly := install{&installParams{[]string{"applications.commands"}, "0"}}
	installs := map[string]install{guildInstall: {&installParams{[]string{"applications.commands", "bot"}, "274878024704"}}, userInstall: commandsOnly}
	if o.NewApp {
		installs[guildInstall] = commandsOnly
	}
	if o.Private {
		installs = map[string]install{guildInstall: {}, userInstall: {}}
	}
	if o.ServersOnly {
		delete(installs, userInstall)
	}
	return installs
}

func (s *Server) application(*request) answer {
	flags := flagCommands
	if !s.options.NoContentIntent {
		flags |= flagContent
	}
	return answer{http.StatusOK, Object{
		"id": AppID, "name": "bombgrid", "flags": flags, "interactions_endpoint_url": s.options.EndpointURL,
		"bot_public": !s.options.Private, "bot_require_code_grant": s.options.CodeGrant, "integration_types_config": s.installs,
	}}
}

func (s *Server) changeApplication(r *request) answer {
	var change struct {
		Flags    *int
		Installs map[string]install `json:"integration_types_config"`
		Link     *installParams     `json:"install_params"`
	}
	if err := json.Unmarshal(r.body, &change); err != nil {
		return s.invalid(r, err)
	}
	var rule rules
	rule.require(change.Flags == nil || *change.Flags&^(flagsChangeable|flagCommands) == 0, "a flag that only Discord sets")
	rule.link(guildInstall, change.Link, s.options.Private)
	for kind, i := range change.Installs {
		rule.require(kind == guildInstall || kind == userInstall, "integration type %q", kind)
		rule.link(kind, i.Params, s.options.Private)
	}
	if err := errors.Join(rule.broken...); err != nil {
		return s.invalid(r, err)
	}
	if change.Flags != nil {
		s.options.NoContentIntent = *change.Flags&flagContent == 0
	}
	if change.Installs != nil {
		s.installs = change.Installs
	}
	return s.application(r)
}

func (r *rules) link(kind string, p *installParams, private bool) {
	if p != nil {
		r.require(!private, "a private app can have no install link")
		r.require(len(p.Scopes) > 0, "an install link has no scopes")
		r.require(slices.Contains(p.Scopes, "bot") || p.Permissions == "0", "permissions need the bot scope")
		r.require(kind == guildInstall || !slices.Contains(p.Scopes, "bot"), "an account takes no bot")
	}
}

func (s *Server) putCommands(r *request) answer {
	var list []Command
	if err := json.Unmarshal(r.body, &list); err != nil {
		return s.invalid(r, err)
	}
	if err := checkCommands(list); err != nil {
		return s.invalid(r, err)
	}
	if r.PathValue("app") != AppID {
		return s.refuse(r, http.StatusForbidden, 50001, "another application's commands")
	}
	for _, c := range list {
		for _, kind := range c.IntegrationTypes {
			if _, allowed := s.installs[strconv.Itoa(kind)]; !allowed {
				return s.invalid(r, "an integration type that the app does not allow")
			}
		}
	}
	s.commands = list
	return s.listCommands(r)
}

func (s *Server) listCommands(*request) answer {
	list := []Object{}
	for _, c := range s.commands {
		id := CommandID
		if c.Type != 1 {
			id = s.newID()
		}
		list = append(list, Object{"id": id, "type": c.Type, "name": c.Name})
	}
	return answer{http.StatusOK, list}
}
