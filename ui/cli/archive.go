package cli

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"wishdir/game/intake"
	"wishdir/levels/textfile"
)

// describeArchive describes the maps in file, and then its demos. It goes on after a bad one.
func (v *invocation) describeArchive(file intake.File) (string, error) {
	contents, err := file.Contents(nil)
	if err != nil {
		return "", err
	}
	var texts []string
	var faults []error
	if contents.HasMaps {
		text, err := describeMaps(file)
		texts, faults = append(texts, text), append(faults, err)
	}
	for member, err := range contents.ReadDemos(contents.Demos, nil) {
		var text string
		if err == nil {
			text, err = v.describeDemo(member)
		}
		if faults = append(faults, err); err == nil {
			texts = append(texts, fmt.Sprintf("demo %s:\n%s", strings.TrimPrefix(member.Name, file.Name+"/"), text))
		}
	}
	return strings.Join(texts, "\n"), errors.Join(faults...)
}

// checkArchiveOpens returns an error if the game could open nothing from file. Nothing is read where
// there is a choice, which the game offers.
func (v *invocation) checkArchiveOpens(file intake.File) error {
	contents, err := file.Contents(nil)
	switch {
	case err != nil:
	case len(contents.Demos) == 0:
		err = checkOpens(file)
	case len(contents.Demos) == 1 && !contents.HasMaps:
		_, err = v.describeArchive(file)
	}
	return err
}

// demoIn returns the demo in the archive file that word chooses, or its only one if word is "".
func demoIn(file intake.File, word string) (chosen intake.File, err error) {
	contents, err := file.Contents(nil)
	if err != nil {
		return chosen, err
	}
	inside, err := chooseDemo(contents.Demos, word)
	if err != nil {
		return chosen, fmt.Errorf("%s: %w", file.Name, err)
	}
	for chosen, err = range contents.ReadDemos([]string{inside}, nil) {
	}
	return chosen, err
}

// chooseDemo returns the one of paths whose number or name is word, in any letter case. A part of a
// name will do if only one has it.
func chooseDemo(paths []string, word string) (string, error) {
	if number, err := strconv.Atoi(word); err == nil && number >= 1 && number <= len(paths) {
		return paths[number-1], nil
	}
	var found []string
	for _, matches := range [...]func(string) bool{
		func(p string) bool { return strings.EqualFold(p, word) || strings.EqualFold(path.Base(p), word) },
		func(p string) bool { return strings.Contains(strings.ToLower(p), strings.ToLower(word)) },
	} {
		if found = slices.DeleteFunc(slices.Clone(paths), func(p string) bool { return !matches(p) }); len(found) > 0 {
			break
		}
	}
	trouble := fmt.Sprintf("%q could be several of its demos", textfile.Plain(word, 40))
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(paths) == 0:
		return "", errors.New("the archive holds maps, and no demo")
	case len(found) == 0:
		trouble, found = fmt.Sprintf("it has no demo %q", textfile.Plain(word, 40)), paths
	case word == "":
		trouble = fmt.Sprintf("it holds %d demos", len(paths))
	}
	var list strings.Builder
	for _, p := range found {
		number, _ := slices.BinarySearch(paths, p)
		fmt.Fprintf(&list, "\n%4d  %s", number+1, p)
	}
	return "", fmt.Errorf("%s: choose one with --demo, by its number or its name%s", trouble, &list)
}
