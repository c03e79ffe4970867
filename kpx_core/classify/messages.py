"""What classification has to say."""

from kpx_core.errors import Message


class ClassifyStage(Message):
    DOWNLOADING = "Downloading the encoder, in megabytes"
    LOADING = "Loading the encoder"
    READING = "Reading the labelled documents"
    TRAINING = "Training the classifier"
    CHECKING = "Checking the classifier"
    SAVING = "Saving the classifier"
    SUGGESTING = "Suggesting categories"


class ClassifyFault(Message):
    UNKNOWN_KIND = "There is no model called {kind}. Choose tfidf or xlmr."
    BAD_SEED = "The seed must be a whole number from 0 to {most}."
    IS_FOLDER = "{path} is a folder. Give the name of a file for the model."
    NO_LABELS = (
        "No document has both a text and a category. "
        "Put the documents in one folder for each category, or use a table with a category column."
    )
    ONE_CATEGORY = "Every document is in the category {category}. A classifier needs at least two categories."
    NO_WORDS = "The labelled documents hold no words to learn from."
    TOO_FEW_TO_CHECK = "No category has two different documents, so none can be held out for a check."
    ALL_TRAINED_ON = "The model was trained on all of these documents. Test it on others, or cross-validate it."
    NONE_SUGGESTED = "The model could suggest a category for none of these documents."
    MISSING_EXTRA = (
        'The xlmr model needs PyTorch and transformers. To install them, run pip install ".[xlmr]" in the KPX checkout.'
    )
    NO_ENCODER = "{encoder} is neither a folder nor the name of a model that can be downloaded."
    DOWNLOAD_FAILED = (
        "{encoder} could not be downloaded. Check the connection and the free disk space and try again, "
        "or choose a folder that holds the model."
    )
    NO_SAFETENSORS = "{encoder} has no weights in the safetensors format, which is the only one that KPX loads."
    UNUSABLE_ENCODER = "{encoder} is damaged, or is not an encoder of the XLM-R, RoBERTa or BERT kind."
    OTHER_ENCODER = "{encoder} has changed since this classifier was trained on it. Train the classifier again."
    OUT_OF_MEMORY = "There is not enough memory for the xlmr model. Close other programs, or use the tfidf model."


class ClassifyNote(Message):
    UNLABELLED = "Documents left out because they have no category: {count}."
    EMPTY = "Documents left out because they have no text: {count}."
    ONE_EXAMPLE = "The category {category} has only one example, which is too few to learn it well or to check it."
    CONFLICTING = "Texts that appear under more than one category: {count}."
    SAMPLED = "To keep training practical, the model learns from {used} of the {count} documents."
    TRAINED_ON = "Documents left out because the model was trained on them: {count}."
    UNSEEN_LABEL = "The model never saw the category {category}, so its documents count as mistakes."
    UNSUGGESTED = "Documents left out of the figures because the model suggested no category: {count}."
    HELD_OUT = "The figures come from {held} of the {count} documents, which were held out from training."
    NO_TEXT = "The document has no words, so no category is suggested."
    NO_KNOWN_WORDS = "The model knows none of the words of this text, so no category is suggested."
    UNSEEN_LANGUAGE = (
        "The tfidf model never saw this language ({language}), so it suggests no category. "
        "Train it on documents in that language, or use the xlmr model."
    )
