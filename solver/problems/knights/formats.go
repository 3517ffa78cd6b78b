package knights

import (
	"github.com/bombgrid/bombgrid/solver/problem"
)

var formats = []*problem.Format{knightsFormat, devicesFormat, knightsnmFormat, giraffesFormat}

// PlainFormat implements problem.FormatChooser, since a field need not be square.
func (k *Instance) PlainFormat() *problem.Format {
	if k.Giraffes {
		return giraffesFormat
	}
	return knightsnmFormat
}

func ofKnights(k *Instance) (*Instance, bool) { return k, !k.Giraffes }

func ofGiraffes(k *Instance) (*Instance, bool) { return k, k.Giraffes }
