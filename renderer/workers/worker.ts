import { speak, type Language } from '../../shared/messages/index.ts'
import { runJob, type Input, type JobName } from './jobs.ts'

onmessage = ({ data: [name, input, language] }: MessageEvent<[JobName, Input<JobName>, Language]>) =>
  speak(language)
    .then(() => postMessage(runJob(name, input)))
    .catch(reportError)
