package main

import "path/filepath"

// scene is one run of the program.
type scene struct {
	args          []string
	width, height int
	// keys are typed one at a time; see keyBytes for their names.
	keys string
	// picture names the file that keeps the last screen. Without one, the scene
	// is part of the recording.
	picture string
}

func scenes(folder string) []scene {
	desert := []string{"open", filepath.Join(folder, "desert.toml")}
	quacks := []string{"open", filepath.Join(folder, "quacks.toml")}
	return []scene{
		{width: 80, height: 24, keys: "wait"},
		{args: desert, width: 80, height: 24, keys: "right 1 enter 2 wait left enter 5 0 wait 0 0 wait"},
		{args: quacks, width: 80, height: 24, keys: "x 268 wi 6 2 wait u 5 wait right wait wait"},
		{args: desert, width: 120, height: 40, keys: "right", picture: "desert.png"},
		{args: quacks, width: 120, height: 40, keys: "x wi 6 6 wait wait", picture: "quacks.png"},
	}
}
