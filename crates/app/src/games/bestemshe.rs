use std::sync::Arc;

use kumalak_core::Ending;
use kumalak_togyz::Togyz;

use super::description::RuleSet;
use super::lesson::{Scene, Topic};
use super::{BoardStyle, Description, Family, Lesson, SideName};

pub static DESCRIPTION: Description = Description {
    name: "bestemshe",
    variant: "Bestemshe",
    aliases: &["бестемше"],
    family: Family::Sowing,
    sides: [SideName::White, SideName::Black],
    exact: false,
    has_table: true,
    rules: &[],
    open_rules: false,
    named: &[],
    values: None,
    ending: None,
    presets: &["5S,5S,5S,5S,5S/5S,5S,5S,5S,5S 0 0 S 1"],
    board: BoardStyle::Pits { tuzdyk_rules: &[] },
    showcase: &[],
    joins_with_plus: false,
    ladder: &[],
    lesson: Lesson {
        rules: &[
            Topic::new("board").figure(Scene::START),
            Topic::new("move").example(Scene::START, "1"),
            Topic::new("capture").example(Scene::START, "4"),
            Topic::new("end").our_reading().example(Scene::at("5/2,2S,1S,5S 18 24 S 33"), "4"),
            Topic::new("notation"),
        ],
        problems: &[
            Scene::at("1,2S,1,3S,2S/2,1S,1S,3S 23 15 S 20"),
            Scene::at("2,1S,2S,1S/1,2S,1,2S,1S 21 20 S 20"),
            Scene::at("1S,1S,3/1S,2,2S,1S 22 22 S 20"),
        ],
    },
    rule_set,
    results: |_| Vec::new(),
};

fn rule_set(rule: Option<&str>, _: Ending) -> RuleSet {
    DESCRIPTION.only_rule(rule)?;
    Ok(Arc::new(Togyz::Bestemshe))
}
