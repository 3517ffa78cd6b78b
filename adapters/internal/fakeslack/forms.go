package fakeslack

import (
	"maps"
	"slices"
)

// Submit fills in a form by its fields' names, and waits for the ack. It returns the errors
// that the form then shows, by field. A field that is not named keeps what it held.
func (s *Server) Submit(user string, form Surface, values map[string]string, files map[string][]byte) map[string]string {
	s.t.Helper()
	unused := maps.Clone(values)
	e := s.submit(user, form, func(input Object) Object {
		name := text(input["action_id"])
		if value, ok := values[name]; ok {
			delete(unused, name)
			return Object{"value": value}
		}
		if input["type"] == "file_input" {
			return Object{"files": s.store(files)}
		}
		// Options that nobody touched may be missing from the state.
		return Object{"value": input["initial_value"]}
	})
	if len(unused) > 0 {
		s.t.Fatalf("the modal %q is no form with the fields %q", form.Title, values)
	}
	shown := map[string]string{}
	for field, message := range object(e.ack["errors"]) {
		shown[field] = text(message)
	}
	return shown
}

// Pick submits a form with exactly these options chosen, and returns the view that the ack
// turned it into. If the ack held errors, there is only their Text. Any goroutine may call it.
func (s *Server) Pick(user string, form Surface, labels ...string) Surface {
	s.t.Helper()
	found := 0
	e := s.submit(user, form, func(input Object) Object {
		chosen := []any{}
		for _, option := range objects(input["options"]) {
			if slices.Contains(labels, text(option["text"])) {
				chosen = append(chosen, option)
			}
		}
		found += len(chosen)
		return Object{"selected_options": chosen}
	})
	if found != len(labels) {
		s.t.Errorf("the modal %q has %d of the options %q", form.Title, found, labels)
	}
	shown := e.view
	for _, message := range object(e.ack["errors"]) {
		shown.Text += text(message)
	}
	return shown
}

// submit sends a form with the state that fill, called with the lock held, gives each input.
// It waits until the ack has come or is overdue.
func (s *Server) submit(user string, form Surface, fill func(input Object) Object) *envelope {
	s.t.Helper()
	state := Object{}
	s.mu.Lock()
	for _, block := range objects(form.Raw["blocks"]) {
		if input := object(block["element"]); input != nil {
			state[text(block["block_id"])] = Object{text(input["action_id"]): with(fill(input), Object{"type": input["type"]})}
		}
	}
	s.mu.Unlock()
	if len(state) == 0 {
		s.t.Errorf("the modal %q is no form: %q", form.Title, form.Text)
		return &envelope{}
	}
	e := s.interact("view_submission", user, form, Object{"view": with(form.Raw, Object{"state": Object{"values": state}})})
	s.watch(func() bool { return e.done })
	return e
}
