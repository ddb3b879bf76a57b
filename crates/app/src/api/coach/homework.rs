//! Homework: its links, the coach's sets, and the results that come back.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::api::answer::Document;
use crate::api::call::Call;
use crate::api::error::ApiError;
use crate::homework::{Homework, Set, Work};

#[derive(Deserialize)]
struct Coded {
    code: String,
}

fn sent(call: &Call) -> Result<Homework, ApiError> {
    Ok(Homework::from_code(&call.sent::<Coded>()?.code)?)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenedHomework {
    /// The set's own, also where a result's was opened.
    code: String,
    #[serde(flatten)]
    homework: Homework,
}

pub fn open(call: &Call) -> Result<Document, ApiError> {
    let homework = sent(call)?;
    Document::json(&OpenedHomework { code: homework.without_result().code()?, homework })
}

#[derive(Deserialize)]
struct Finished {
    code: String,
    result: Work,
}

/// Makes the code of a result.
pub fn finish(call: &Call) -> Result<Document, ApiError> {
    let Finished { code, result } = call.sent()?;
    let homework = Homework::new(Homework::from_code(&code)?.set, Some(result))?;
    Document::json(&json!({ "code": homework.code()? }))
}

/// The one thing that a guest may put in the library. Whoever has a set's link may answer it.
pub fn hand_in(call: &Call) -> Result<Document, ApiError> {
    let homework = sent(call)?;
    homework.result.as_ref().ok_or_else(|| ApiError::malformed("the code holds no result"))?;
    let paper = homework.paper()?;
    match call.host.library().and_then(|library| library.add_homework_result(&paper)) {
        Ok(kept) => Document::json(&json!({ "kept": kept })),
        Err(error) if error.is_wrong_input() => Err(error.into()),
        // The library's own words name its file.
        Err(_) => Err(failure!("homework-not-kept").into()),
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "homework is a `code`, or a `title`, a `date` and `puzzles`")]
enum NewHomework {
    Coded(Coded),
    Written(Set),
}

/// Keeps a set, or a result with its set.
pub fn add(call: &Call) -> Result<Document, ApiError> {
    let homework = match call.sent()? {
        NewHomework::Coded(Coded { code }) => Homework::from_code(&code)?,
        NewHomework::Written(set) => Homework::new(set, None)?,
    };
    let (set, library) = (homework.without_result().paper()?, call.lasting_library()?);
    library.add_homework_set(&set)?;
    library.add_homework_result(&homework.paper()?)?;
    Document::json(&json!({ "code": set.code }))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeworkEntry {
    code: String,
    title: String,
    date: String,
    puzzles: usize,
    results: u32,
}

pub fn list(call: &Call) -> Result<Document, ApiError> {
    let sets = call.library()?.homework_sets()?.into_iter().filter_map(|(paper, results)| {
        let Set { title, date, puzzles } = Homework::from_code(&paper.code).ok()?.set;
        Some(HomeworkEntry { code: paper.code, title, date, puzzles: puzzles.len(), results })
    });
    Document::json(&json!({ "sets": Vec::from_iter(sets) }))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandedIn {
    code: String,
    #[serde(flatten)]
    work: Work,
}

pub fn results(call: &Call) -> Result<Document, ApiError> {
    let set = sent(call)?.paper()?;
    let results = call.library()?.homework_results(&set)?.map(|papers| {
        let opened = papers.into_iter().filter_map(|paper| {
            let work = Homework::from_code(&paper.code).ok()?.result?;
            Some(HandedIn { code: paper.code, work })
        });
        Vec::from_iter(opened)
    });
    Document::json(&json!({ "results": results }))
}

pub fn remove(call: &Call) -> Result<Document, ApiError> {
    let paper = sent(call)?.paper()?;
    Document::json(&json!({ "changed": call.library()?.remove_homework(&paper)? }))
}
