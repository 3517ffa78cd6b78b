package knights

import (
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Scene shows the field with the marks of its graph. A pair is two cells that attack each other.
func (k *Instance) Scene(g *reduction.Graph, m reduction.Marks) scene.Scene {
	s, _ := m.On(g).OnField(k.Field).Scene(message.New("knights.key_attack"), nil)
	return s
}
