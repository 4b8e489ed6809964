package ui

import "wishdir/levels"

func (r *router) KeepLevel(file *levels.MapLevel) (*levels.File, error) {
	level, save, err := r.own.Make(*file)
	if err == nil {
		r.env.Save(save)
	}
	return level, err
}
